# Two processes behind nginx, on port 8080:
#   POSTGRES_PASSWORD=choose-one docker compose -f deploy/compose.cluster.yaml up --build

# The volume is stored as deploy_postgres. Under another name, the cluster would start with an empty database.
name: deploy

x-game: &game
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on: [redis, postgres]
  # One name for all the processes, which nginx shares requests between.
  networks: { default: { aliases: [game] } }

x-settings: &settings
  REDIS_URL: redis://redis:6379
  DATABASE_URL: postgres://postgres@postgres/postgres
  # Apart from the URL, in which some characters would have to be escaped.
  PGPASSWORD: ${POSTGRES_PASSWORD:?set a password}
  PUBLIC_URL: ${PUBLIC_URL:-}
  TRUST_PROXY: 1

services:
  a:
    <<: *game
    environment: { <<: *settings, PROCESS_ID: a }
  b:
    <<: *game
    environment: { <<: *settings, PROCESS_ID: b }
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ['8080:80']
    volumes: ['./nginx.conf:/etc/nginx/conf.d/default.conf:ro']
    depends_on: [a, b]
  redis:
    image: redis:7-alpine
    restart: unless-stopped
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set a password}
    volumes: ['postgres:/var/lib/postgresql/data']

volumes:
  postgres:
