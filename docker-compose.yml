services:
  proxy:
    # 1.27.3 or later, for `resolve`: replicas' addresses change as they come and go.
    image: nginx:1.28-alpine
    environment:
      PORT: "8000"
      UPSTREAMS: resolver 127.0.0.11 valid=2s ipv6=off; server offhook:8000 resolve max_fails=0;
      NGINX_ENVSUBST_FILTER: ^(PORT|UPSTREAMS)$$
      NGINX_ENVSUBST_OUTPUT_DIR: /etc/nginx
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/templates/nginx.conf.template:ro
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      offhook:
        condition: service_healthy
    restart: unless-stopped

  offhook:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://offhook:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/offhook
      # Only the proxy can reach a replica, so its word on the scheme is taken.
      FORWARDED_ALLOW_IPS: "*"
    deploy:
      replicas: 2
    depends_on:
      postgres:
        condition: service_healthy
    # Up to 20 s to move its calls, and then time for the requests in hand.
    stop_grace_period: 45s
    restart: unless-stopped

  postgres:
    image: postgres:17
    # A worker opens up to 20.
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: offhook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, Postgres answers on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, offhook]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
