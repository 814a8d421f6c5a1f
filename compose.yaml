services:
  spiderbot:
    build: .
    env_file: .env
    environment:
      # This overrides .env: anywhere but on the volume, games would go with the container.
      SPIDERBOT_DATABASE: /data/spiderbot.db
      # Caddy is in another container. The port is not published, so nobody else reaches it.
      SPIDERBOT_WEB_HOST: 0.0.0.0
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # Unlike the default, it rotates its files.

  # `docker compose --profile web up -d` also serves the web table, at SPIDERBOT_WEB_URL.
  caddy:
    profiles: [web]
    image: caddy:2
    environment:
      ADDRESS: ${SPIDERBOT_WEB_URL:-}
      BOT: spiderbot:${SPIDERBOT_WEB_PORT:-8080}
    # Caddy takes the host alone, without the scheme and any path.
    command: [sh, -c, 'host=$${ADDRESS#*://}; exec caddy reverse-proxy --from "$${host%%/*}" --to "$$BOT"']
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  certificates:
