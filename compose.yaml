# Bedside on PostgreSQL, behind a proxy that gets its own certificate. See docs/deployment.md.
services:
  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:?Set DOMAIN in .env} --to bedside:3000
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    restart: unless-stopped

  bedside:
    build: .
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN}
      DATABASE_URL: postgres://bedside:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/bedside
      TRUST_PROXY: 172.30.0.0/24
    volumes: ["data:/data"]
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: bedside
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U bedside
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.0.0/24 }]

volumes:
  certificates:
  data:
  database:
