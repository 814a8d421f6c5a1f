services:
  spiderbot:
    build: .
    env_file: .env
    environment:
      # This overrides .env: anywhere but on the volume, games would go with the container.
      SPIDERBOT_DATABASE: /data/spiderbot.db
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

volumes:
  data:
