FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres]' \
    && useradd --uid 10001 --no-create-home pepita \
    && install --directory --owner pepita /data

USER 10001
WORKDIR /data
VOLUME /data
ENV PEPITA_DATABASE=/data/pepita.db PEPITA_METRICS=9100
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:9100/healthz')"]
ENTRYPOINT ["pepita"]
CMD ["run"]
