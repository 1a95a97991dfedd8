# The whole service on one host. See docs/service.md.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#   docker compose up --build --detach --wait
#   docker compose exec api onnx-bisect tokens create me
#
# On Ubuntu 24.04 and later, first let bubblewrap make user namespaces. On the host:
#
#   echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap
#   sudo apparmor_parser -r /etc/apparmor.d/bwrap
name: onnx-bisect

x-settings: &settings
  ONNX_BISECT_DATABASE_URL: postgresql://bisect@postgres/bisect
  PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
  ONNX_BISECT_BROKER_URL: redis://redis:6379/0
  ONNX_BISECT_STORE_URL: /store
  ONNX_BISECT_CCACHE_REMOTE: /ccache
  ONNX_BISECT_REPO: ${ONNX_BISECT_REPO:-https://github.com/onnx/onnx.git}
  ONNX_BISECT_RUNTIME_SRC: ${ONNX_BISECT_RUNTIME_SRC:-https://github.com/microsoft/onnxruntime.git@v1.21.0}
  ONNX_BISECT_PUBLIC_URL: ${ONNX_BISECT_PUBLIC_URL:-http://localhost:8000}
  ONNX_BISECT_SLACK_WEBHOOK_URL: ${ONNX_BISECT_SLACK_WEBHOOK_URL:-}
  ONNX_BISECT_ALLOW_SCRIPTS: ${ONNX_BISECT_ALLOW_SCRIPTS:-false}
  ONNX_BISECT_WARM_NEW_COMMITS: ${ONNX_BISECT_WARM_NEW_COMMITS:-true}

x-service: &service
  build: .
  environment: *settings
  init: true
  restart: unless-stopped
  # Every model is read and run under bubblewrap, which makes a user namespace and mounts its own
  # /proc there. Docker's default profiles forbid both. No capability is needed.
  security_opt:
    - seccomp=unconfined
    - apparmor=unconfined
    - systempaths=unconfined
    - no-new-privileges=true
  cap_drop: [ALL]
  volumes:
    - home:/data
    - store:/store
    - ccache:/ccache
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

x-worker: &worker
  <<: *service
  stop_grace_period: 20s
  healthcheck:
    test: [CMD, onnx-bisect, worker, --check]
    interval: 60s
    timeout: 30s
    start_period: 5m
    start_interval: 10s

services:
  api:
    <<: *service
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    ports:
      - ${ONNX_BISECT_LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as web; web.urlopen("http://127.0.0.1:8000/readyz")
      interval: 10s
      timeout: 10s
      start_period: 5m

  worker:
    <<: *worker
    command: [worker, --slots, runtime=0]

  runtime-worker:
    <<: *worker
    command: [worker, --slots, "plan=0,quick=0,build=0"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: bisect
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, bisect]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing worth keeping.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  home:
  store:
  ccache:
  postgres:
