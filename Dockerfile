FROM python:3.15-slim

COPY pyproject.toml constraints.txt README.md LICENSE NOTICE.md /src/
COPY gournet /src/gournet
RUN pip install --no-cache-dir -c /src/constraints.txt /src && rm -r /src \
    && useradd --uid 1000 gournet && install -d -o gournet /data /cache

USER gournet
WORKDIR /data
ENV GOURNET_HOME=/data GOURNET_CACHE_DIR=/cache
ENTRYPOINT ["gournet"]
