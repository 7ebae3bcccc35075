# docker compose up --detach --build
services:
  pepita:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      PEPITA_DATABASE: ${PEPITA_DATABASE:-/data/pepita.db}
      PEPITA_METRICS: ${PEPITA_METRICS:-9100}
      # These are passed on only if they are set, in .env or in the shell.
      PEPITA_EMOJI_ART:
      DISCORD_API_URL:
      PGPASSWORD:
      HTTPS_PROXY:
      HTTP_PROXY:
      NO_PROXY:
      https_proxy:
      http_proxy:
      no_proxy:
    volumes:
      - data:/data
    # Safe in a crash loop: Pepita waits when Discord's daily identifies run low.
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]

volumes:
  data:
