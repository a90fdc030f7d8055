services:
  umpire:
    build: .
    image: umpire
    env_file: .env
    environment:
      # Wins over .env, so that the database stays on the volume.
      UMPIRE_DB: /data/umpire.db
    volumes:
      - data:/data
    # Safe without a limit: Umpire paces its own logins across restarts.
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    logging:
      driver: local

volumes:
  data:
    name: umpire-data
