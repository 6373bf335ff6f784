# The bot on SQLite. In the clone, with DISCORD_TOKEN in .env:
#   docker compose --env-file .env -f docs/compose.yaml up -d --build
name: temeraire

services:
  bot:
    build: ..
    restart: unless-stopped
    stop_grace_period: 40s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
    volumes:
      - data:/data
    logging:
      driver: local

volumes:
  data:
