# One image holds all four services. The context is the repository's root.

FROM swift:6.3-bookworm AS build
WORKDIR /src
COPY deploy/install-packages deploy/
RUN deploy/install-packages build
COPY . .
RUN --mount=type=cache,target=/src/.build deploy/build-static /out

FROM debian:12-slim
COPY deploy/install-packages /tmp/
RUN /tmp/install-packages libraries && rm -rf /tmp/install-packages /var/lib/apt/lists/*
COPY --from=build /out/ /usr/local/bin/
COPY deploy/make-secrets /usr/local/bin/
# A new volume takes its owner from the folder that it is mounted on.
RUN install -d -o 10001 -g 10001 /secrets/services /secrets/postgres /secrets/redis /secrets/proxy /secrets/certificate
USER 10001:10001
CMD ["relay-mailbox"]
