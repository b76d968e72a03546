# From the checkout's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
# The build fetches its own Node for the browser client.
RUN python -m venv /opt/shamble \
    && /opt/shamble/bin/pip install --no-cache-dir --constraint constraints.txt ".[cluster]"

FROM python:3.11-slim
RUN useradd --system --uid 10001 shamble && install -d -o shamble -m 700 /data
COPY --from=build /opt/shamble /opt/shamble
ENV PATH=/opt/shamble/bin:$PATH SHAMBLE_HOST=0.0.0.0 SHAMBLE_DATA=/data
USER shamble
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["shamble", "serve"]
