# docker build -t temeraire-bot .
# docker run -d --restart unless-stopped --stop-timeout 40 -e DISCORD_TOKEN \
#     -v temeraire:/data temeraire-bot

FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/venv \
    && /opt/venv/bin/pip install --no-cache-dir --no-deps --requirement requirements.txt
COPY pyproject.toml README.md ./
COPY bot bot
COPY migrations migrations
COPY rules rules
RUN /opt/venv/bin/pip install --no-cache-dir --no-deps . \
    && /opt/venv/bin/pip check

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home temeraire \
    && install --directory --owner temeraire --group temeraire /data
COPY --from=build /opt/venv /opt/venv
ENV PATH="/opt/venv/bin:$PATH" \
    PYTHONUNBUFFERED=1 \
    XDG_DATA_HOME=/data \
    HEALTH_FILE=/tmp/temeraire-health \
    DATABASE_URL=sqlite:////data/temeraire.sqlite3
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["temeraire-bot", "health"]
ENTRYPOINT ["temeraire-bot"]
CMD ["run"]
