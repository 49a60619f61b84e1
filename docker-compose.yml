# PHOTOS=/path/to/photos GOURNET_PASSWORD=... docker compose up --build --scale worker=2
# docs/operating.md explains the services.

x-environment: &environment
  # Redis and PostgreSQL publish no port, so only these services can reach them.
  GOURNET_DATABASE_URL: postgresql://gournet:${POSTGRES_PASSWORD:-gournet}@postgres/gournet
  GOURNET_BROKER_URL: redis://redis:6379/0
  GOURNET_TIMEZONE: ${GOURNET_TIMEZONE:-}
  GOURNET_REPORT_TIME: ${GOURNET_REPORT_TIME:-}
  GOURNET_SECOND_OPINION: ${GOURNET_SECOND_OPINION:-}
  GOURNET_CONCURRENCY: ${GOURNET_CONCURRENCY:-}
  GOURNET_SMTP_PASSWORD: ${GOURNET_SMTP_PASSWORD:-}

x-gournet: &gournet
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment: *environment
  volumes:
    - ${PHOTOS:-./photos}:/photos:ro
    - home:/data
    - cache:/cache
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-check: &check
  interval: 30s
  timeout: 15s
  start_period: 2m

services:
  redis:
    image: redis:7-alpine
    # Nothing is saved: the database is the only record.
    command: ["redis-server", "--save", ""]
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: gournet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-gournet}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "gournet"]
      interval: 5s

  watcher:
    <<: *gournet
    command: ["watch", "/photos"]
    healthcheck:
      <<: *check
      test: ["CMD", "gournet", "status", "--alive", "watcher"]

  worker:
    <<: *gournet
    command: ["worker"]
    healthcheck:
      <<: *check
      test: ["CMD", "gournet", "status", "--alive", "worker"]

  scheduler:
    <<: *gournet
    command: ["scheduler"]
    healthcheck:
      <<: *check
      test: ["CMD", "gournet", "status", "--alive", "scheduler"]

  web:
    <<: *gournet
    # It refuses to start without GOURNET_PASSWORD. The other services do not need one.
    command: ["serve", "--host", "0.0.0.0"]
    environment:
      <<: *environment
      GOURNET_PASSWORD: ${GOURNET_PASSWORD:-}
      GOURNET_ALLOWED_HOSTS: ${GOURNET_ALLOWED_HOSTS:-}
      GOURNET_PUBLIC_URL: ${GOURNET_PUBLIC_URL:-}
      GOURNET_TRUSTED_PROXY: ${GOURNET_TRUSTED_PROXY:-}
      GOURNET_INBOX_GIGABYTES: ${GOURNET_INBOX_GIGABYTES:-}
    ports:
      - ${WEB_ADDRESS:-127.0.0.1}:8000:8000
    healthcheck:
      <<: *check
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/login')"]

volumes:
  postgres:
  home:
  cache:
