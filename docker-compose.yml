name: debrief

services:
  debrief:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      EVENTSTORE_URL: esdb://eventstoredb:2113?tls=false
      # The address that invitations carry, such as http://192.168.1.20:4747. A container cannot find it out.
      DEBRIEF_PUBLIC_URL: ${DEBRIEF_PUBLIC_URL:-}
    ports:
      # DEBRIEF_BIND=0.0.0.0 lets phones on the same network in.
      - ${DEBRIEF_BIND:-127.0.0.1}:${DEBRIEF_PORT:-4747}:4747
    volumes:
      - debrief-data:/data
    depends_on:
      eventstoredb:
        condition: service_healthy
    # The health check comes with the image.

  eventstoredb:
    image: ${EVENTSTORE_IMAGE:-docker.eventstore.com/eventstore/eventstoredb-ee:24.10}
    restart: unless-stopped
    environment:
      EVENTSTORE_INSECURE: 'true'
      EVENTSTORE_CLUSTER_SIZE: '1'
      EVENTSTORE_NODE_PORT: '2113'
      EVENTSTORE_RUN_PROJECTIONS: None
    ports:
      # Always loopback: an insecure node shows every secret to whoever connects.
      - 127.0.0.1:2113:2113
    volumes:
      - eventstoredb-data:/var/lib/eventstore
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      timeout: 5s
      retries: 24
      start_period: 10s

volumes:
  debrief-data:
  eventstoredb-data:
