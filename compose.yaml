# docker compose up --detach --build
services:
  pepita:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      PEPITA_DATABASE: ${PEPITA_DATABASE:-/data/pepita.db}
    volumes:
      - data:/data
    # Safe in a crash loop: Pepita waits when Discord's daily identifies run low.
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]

volumes:
  data:
