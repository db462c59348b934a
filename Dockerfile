# The full image has the compiler that better-sqlite3 needs when no prebuilt binary fits.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# A container's own loopback cannot be published. The published port decides who can connect.
ENV DEBRIEF_LAN=true DEBRIEF_PORT=4747 DEBRIEF_DATA=/data
WORKDIR /app
COPY --from=build /app/package.json /app/schema.graphql ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist/apps/api/bundle dist/apps/api/bundle
COPY --from=build /app/apps/dashboard/dist apps/dashboard/dist
RUN install -d -m 700 -o node -g node /data
USER node
VOLUME /data
EXPOSE 4747
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.DEBRIEF_PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["node", "bin/debrief.js", "serve"]
