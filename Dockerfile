# Debian, because numba has no wheels for Alpine.
FROM python:3.11-slim-bookworm AS base

FROM base AS build
RUN pip install --no-cache-dir "uv>=0.8,<1"
ENV UV_COMPILE_BYTECODE=1 \
    UV_NO_CACHE=1 \
    UV_PROJECT_ENVIRONMENT=/opt/spiderbot \
    UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# Dependencies first, so that a change to the code does not download them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM base
RUN useradd --uid 10001 --user-group --no-create-home spiderbot \
    && install --directory --owner spiderbot --group spiderbot /data /var/cache/spiderbot
COPY --from=build /opt/spiderbot /opt/spiderbot
ENV PATH=/opt/spiderbot/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/spiderbot \
    SPIDERBOT_DATABASE=/data/spiderbot.db \
    SPIDERBOT_MONITOR_PORT=9464
USER 10001:10001
WORKDIR /data
# Compiled here so that a start is quick. The cache stays writable: another processor needs its own.
RUN python -c "from engine.solve.solver import warm_up; warm_up()"
VOLUME /data
HEALTHCHECK --interval=1m --timeout=15s --start-period=3m CMD ["spiderbot", "health"]
ENTRYPOINT ["spiderbot"]
