# Fewest behind Caddy, which gets and renews its certificate. See docs/hosting.md.
name: fewest

services:
  fewest:
    # The Dockerfile has the health check, and the user that is not root.
    build: .
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    environment:
      FEWEST_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=games.example.org in a file called .env}
      # Caddy is not on loopback, and Docker chooses its address. Nobody else can connect, so any
      # peer is believed. Never give this service `ports`: a visitor could then claim any address.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - data:/data

  caddy:
    image: caddy:2.11
    restart: unless-stopped
    depends_on:
      fewest:
        condition: service_healthy
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: fewest:8765
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
