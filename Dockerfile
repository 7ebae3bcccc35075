FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres]' \
    && useradd --uid 10001 --no-create-home pepita \
    && install --directory --owner pepita /data

USER 10001
WORKDIR /data
VOLUME /data
# Only the default: a host that builds this file and sets DATABASE_URL may keep no volume.
ENV PEPITA_DEFAULT_DATABASE=/data/pepita.db PEPITA_METRICS=9100
HEALTHCHECK --start-period=60s CMD ["python", "-m", "bot.app.health_check"]
ENTRYPOINT ["pepita"]
CMD ["run"]
