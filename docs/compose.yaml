# In the clone, with DISCORD_TOKEN and any other settings in .env:
#   docker compose --env-file .env -f docs/compose.yaml up -d --build
name: temeraire

services:
  bot:
    build: ..
    restart: unless-stopped
    stop_grace_period: 40s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      # Compose passes on only the settings that are named here.
      DATABASE_URL: ${DATABASE_URL:-sqlite:////data/temeraire.sqlite3}
      GAMES: ${GAMES:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
    volumes:
      - data:/data
    logging:
      driver: local

volumes:
  data:
