FROM python:3.13-slim

WORKDIR /opt/fewest
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY scripts/translations scripts/translations
COPY src src
RUN pip install --no-cache-dir -c constraints.txt .

# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 10001 --create-home fewest && mkdir /data && chown fewest: /data
# The database is then /data/fewest/fewest.db for every command, with no --db.
ENV XDG_DATA_HOME=/data NUMBA_CACHE_DIR=/data/numba
VOLUME /data
WORKDIR /data
USER 10001

EXPOSE 8765
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "import http.client, sys; site = http.client.HTTPConnection('127.0.0.1', 8765); site.request('GET', '/healthz'); sys.exit(site.getresponse().status != 200)"]
CMD ["fewest", "serve", "--host", "0.0.0.0", "--port", "8765"]
