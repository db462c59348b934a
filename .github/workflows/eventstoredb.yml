name: EventStoreDB

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  suite:
    name: The end-to-end suite against a real server
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      EVENTSTORE_URL: esdb://127.0.0.1:2113?tls=false
      TEST_STORE: eventstoredb
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: docker compose up --detach --wait eventstoredb
      - run: npm test -- test/event-store/contract test/e2e test/crashes
      - if: failure()
        run: docker compose logs

  cluster:
    name: The image, on three nodes of which each fails in turn
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      COMPOSE_FILE: docker-compose.cluster.yml
    steps:
      - uses: actions/checkout@v4
      - run: docker compose up --build --detach --wait
      - name: Debrief does not run as root
        run: test "$(docker compose exec -T debrief-1 id -u)" != 0
      - name: A squad can be created while any one node is down
        run: |
          create() {
            curl --silent --max-time 20 --header 'content-type: application/json' \
              --data '{"query":"mutation { createSquad(name: \"Example\") { token } }"}' \
              http://127.0.0.1:4747/graphql | grep --quiet '"token"'
          }
          for node in eventstoredb-1 eventstoredb-2 eventstoredb-3; do
            docker compose kill "$node"
            for _ in $(seq 30); do create && break; sleep 2; done
            create
            docker compose up --detach --wait "$node"
          done
      - run: docker compose exec -T debrief-2 node bin/debrief.js verify
      - if: failure()
        run: docker compose logs
