# Two nodes behind Caddy, with a relay for calls. docs/hosting.md has the steps.
name: shamble

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    SHAMBLE_DATABASE: postgresql://shamble:${POSTGRES_PASSWORD:?set it in .env}@postgres/shamble
    SHAMBLE_REDIS: redis://redis
    SHAMBLE_PUBLIC_URL: https://${DOMAIN:?set it in .env}
    SHAMBLE_TRUST_PROXY: &subnet 172.30.74.0/24
    SHAMBLE_STUN: stun:${DOMAIN}:3478
    SHAMBLE_TURN: turn:${DOMAIN}:3478?transport=udp,turn:${DOMAIN}:3478?transport=tcp
    SHAMBLE_TURN_SECRET: ${TURN_SECRET:?set it in .env}
    SHAMBLE_STORE_MB: "5000" # Keep it under half of the free disk.
    SHAMBLE_LOG_JSON: "1"
  cap_drop: [ALL]
  stop_grace_period: 20s
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  node1: *node
  node2: *node

  postgres:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: shamble
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username shamble
      interval: 5s
      retries: 24

  redis:
    <<: *service
    image: redis:7
    command: ["--save", ""] # It holds nothing that must last.

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      NODES: node1:8000 node2:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  coturn:
    <<: *service
    image: coturn/coturn:4.6
    network_mode: host # Docker cannot sensibly publish a relay's thousands of ports.
    command: >-
      -c /etc/coturn/turnserver.conf
      --static-auth-secret=${TURN_SECRET}
      ${TURN_EXTERNAL_IP:+--external-ip=${TURN_EXTERNAL_IP}}
    volumes:
      - ./turnserver.conf:/etc/coturn/turnserver.conf:ro

networks:
  default:
    ipam:
      config:
        - subnet: *subnet

volumes:
  games:
  certificates:
