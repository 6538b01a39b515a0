# One server on port 8080, with its database in a volume:
#   docker compose -f deploy/compose.yaml up --build -d
# The variables below come from your shell, or from NAME=value lines in deploy/.env.
name: mazerush

services:
  mazerush:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    # The server may take 15 s to save its rooms.
    stop_grace_period: 20s
    ports: ['${PUBLISH:-8080}:3000']
    volumes: ['data:/data']
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      # Make it 1 only with PUBLISH=127.0.0.1:8080, or any visitor could claim any address.
      TRUST_PROXY: ${TRUST_PROXY:-0}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
    # Docker's port forwarding can give a stranger a private address, from which /metrics needs no token.
    # So if you set no token, the server gets one that nobody knows.
    entrypoint:
      - sh
      - -ec
      - |
        [ -n "$$METRICS_TOKEN" ] || METRICS_TOKEN=$$(node -p 'crypto.randomUUID()')
        export METRICS_TOKEN
        exec node dist/node/cli.js "$$@"
      - mazerush

volumes:
  data:
