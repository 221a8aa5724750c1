# Besace for any host that runs a container. docs/hosting.md lists its settings.
FROM python:3.11-slim-bookworm AS build
COPY . /source
ENV PIP_CONSTRAINT=/source/constraints.txt PIP_BUILD_CONSTRAINT=/source/constraints.txt
RUN python -m venv /opt/besace
RUN /opt/besace/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/besace /opt/besace
COPY deploy/container.sh /opt/container.sh
RUN useradd --system --uid 800 besace
RUN install -d -m 700 -o besace -g besace /data
# No VOLUME: an unnamed one would hide, from the host's page, that the data is lost at a redeploy.
ENV PATH=/opt/besace/bin:$PATH BESACE_DATA=/data BESACE_TRUSTED_PROXY=private PORT=8000
EXPOSE 8000
CMD ["sh", "/opt/container.sh"]
