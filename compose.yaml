# Besace behind Caddy, which gets and renews its HTTPS certificate.
# Set BESACE_DOMAIN and BESACE_HOST_CODE in your host's panel, or in a file .env beside this one.
services:
  besace:
    build: .
    restart: unless-stopped
    # It takes a last backup as it stops.
    stop_grace_period: 1m
    environment:
      BESACE_HOST_CODE: ${BESACE_HOST_CODE:?choose a secret of 12 characters or more}
      BESACE_URL: https://${BESACE_DOMAIN:?give the domain that points to this server}
      BESACE_OPEN: ${BESACE_OPEN:-no}
      BESACE_MAX_GAMES: ${BESACE_MAX_GAMES:-}
      BESACE_QUOTA_MB: ${BESACE_QUOTA_MB:-}
      DATABASE_URL: ${DATABASE_URL:-}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${BESACE_DOMAIN} --to besace:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    depends_on:
      - besace

volumes:
  data:
  certificates:
