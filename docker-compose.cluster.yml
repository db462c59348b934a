# Three EventStoreDB nodes and two Debrief instances behind a proxy. Any one of the five can fail.
name: debrief-cluster

x-debrief: &debrief
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    EVENTSTORE_URL: esdb://172.28.47.11:2113,172.28.47.12:2113,172.28.47.13:2113?tls=false
    DEBRIEF_TRUST_PROXY: 'true'
    # The address that invitations carry, such as http://192.168.1.20:4747. A container cannot find it out.
    DEBRIEF_PUBLIC_URL: ${DEBRIEF_PUBLIC_URL:-}
  networks: [front, store]
  depends_on:
    eventstoredb-1: { condition: service_healthy }
    eventstoredb-2: { condition: service_healthy }
    eventstoredb-3: { condition: service_healthy }

# The nodes are insecure, so they publish no port, and their network leads nowhere else.
x-node: &node
  image: ${EVENTSTORE_IMAGE:-docker.eventstore.com/eventstore/eventstoredb-ee:24.10}
  restart: unless-stopped
  healthcheck:
    test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
    interval: 5s
    timeout: 5s
    retries: 24
    start_period: 10s

x-node-settings: &node-settings
  EVENTSTORE_INSECURE: 'true'
  EVENTSTORE_CLUSTER_SIZE: '3'
  EVENTSTORE_DISCOVER_VIA_DNS: 'false'
  EVENTSTORE_NODE_PORT: '2113'
  EVENTSTORE_ADVERTISE_NODE_PORT_TO_CLIENT_AS: '2113'
  EVENTSTORE_RUN_PROJECTIONS: None

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports:
      # DEBRIEF_BIND=0.0.0.0 lets phones on the same network in.
      - ${DEBRIEF_BIND:-127.0.0.1}:${DEBRIEF_PORT:-4747}:4747
    configs:
      - { source: caddyfile, target: /etc/caddy/Caddyfile }
    networks: [front]
    depends_on:
      debrief-1: { condition: service_healthy }
      debrief-2: { condition: service_healthy }

  debrief-1:
    <<: *debrief
    volumes: ['debrief-1:/data']

  debrief-2:
    <<: *debrief
    volumes: ['debrief-2:/data']

  eventstoredb-1:
    <<: *node
    environment:
      <<: *node-settings
      EVENTSTORE_REPLICATION_IP: 172.28.47.11
      EVENTSTORE_ADVERTISE_HOST_TO_CLIENT_AS: 172.28.47.11
      EVENTSTORE_GOSSIP_SEED: 172.28.47.12:2113,172.28.47.13:2113
    networks:
      store: { ipv4_address: 172.28.47.11 }
    volumes: ['eventstoredb-1:/var/lib/eventstore']

  eventstoredb-2:
    <<: *node
    environment:
      <<: *node-settings
      EVENTSTORE_REPLICATION_IP: 172.28.47.12
      EVENTSTORE_ADVERTISE_HOST_TO_CLIENT_AS: 172.28.47.12
      EVENTSTORE_GOSSIP_SEED: 172.28.47.11:2113,172.28.47.13:2113
    networks:
      store: { ipv4_address: 172.28.47.12 }
    volumes: ['eventstoredb-2:/var/lib/eventstore']

  eventstoredb-3:
    <<: *node
    environment:
      <<: *node-settings
      EVENTSTORE_REPLICATION_IP: 172.28.47.13
      EVENTSTORE_ADVERTISE_HOST_TO_CLIENT_AS: 172.28.47.13
      EVENTSTORE_GOSSIP_SEED: 172.28.47.11:2113,172.28.47.12:2113
    networks:
      store: { ipv4_address: 172.28.47.13 }
    volumes: ['eventstoredb-3:/var/lib/eventstore']

configs:
  caddyfile:
    content: |
      :4747 {
        respond /metrics 404
        reverse_proxy debrief-1:4747 debrief-2:4747 {
          # All of a squad's requests go to one instance, which alone then projects it. A socket names it in its address.
          lb_policy header Debrief-Squad {
            fallback query squad
          }
          lb_try_duration 10s
          health_uri /health
          health_interval 2s
        }
      }

networks:
  front:
  store:
    internal: true
    ipam:
      config:
        # Addresses are handed out from the upper half only, so none takes a stopped node's.
        - { subnet: 172.28.47.0/24, ip_range: 172.28.47.128/25 }

volumes:
  debrief-1:
  debrief-2:
  eventstoredb-1:
  eventstoredb-2:
  eventstoredb-3:
