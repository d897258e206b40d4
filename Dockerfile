FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-slim
ENV NODE_ENV=production ARTIFUSION_HOST=0.0.0.0 ARTIFUSION_DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/domains/energy/domain.yaml /app/domains/energy/starter.json domains/energy/
RUN ln -s /app/dist/artifusion.js /usr/local/bin/artifusion && install -d -o node -g node -m 700 /data
USER node
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8080/readyz').then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/app/dist/artifusion.js"]
CMD ["serve"]
