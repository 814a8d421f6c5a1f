services:
  spiderbot:
    build: .
    env_file: .env
    environment:
      # This overrides .env: anywhere but on the volume, games would go with the container.
      SPIDERBOT_DATABASE: /data/spiderbot.db
      # Caddy and the published port both come from outside the container.
      SPIDERBOT_WEB_HOST: 0.0.0.0
    ports:
      # For a tunnel or proxy on this machine only. Until SPIDERBOT_WEB_PORT is set, Docker picks a
      # free port, so that a bot without a web table starts even where 8080 is taken.
      - "127.0.0.1:${SPIDERBOT_WEB_PORT:-}:${SPIDERBOT_WEB_PORT:-8080}"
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

  # With COMPOSE_PROFILES=web in .env, it serves the web table at SPIDERBOT_WEB_URL.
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
