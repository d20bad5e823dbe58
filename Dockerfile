ARG BUILD_IMAGE=golang:1.26-alpine
ARG RUN_IMAGE=alpine:3.22

FROM ${BUILD_IMAGE} AS build
ARG GOARCH
ARG GOPROXY
ARG VERSION
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /provenance-gate \
    -ldflags "-s -w -X github.com/provenancegate/provenance-gate/gate/internal/version.release=${VERSION}" .

FROM ${RUN_IMAGE}
# Another base may bring its own git, 2.39 or later, and certificates.
RUN command -v git || apk add --no-cache 'git>=2.39' ca-certificates
COPY --from=build /provenance-gate /usr/local/bin/provenance-gate
# No USER: GitHub's workspace and output files need root. No shell: it could drop inputs with a hyphen in their name.
ENTRYPOINT ["/usr/local/bin/provenance-gate"]
CMD ["action"]
