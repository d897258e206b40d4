# Artifusion on Kafka, a schema registry and MongoDB, for one machine. The servers have no passwords, so every port is
# published on loopback only.
name: artifusion

services:
  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    ports: ['127.0.0.1:9092:9092']
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INSIDE://:19092,HOST://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-cluster.sh, cluster-id, --bootstrap-server, 'kafka:19092']
      interval: 15s
      timeout: 15s
      retries: 10

  # Keeps its schemas in a Kafka topic, so it needs no volume.
  registry:
    image: confluentinc/cp-schema-registry:8.0.0
    restart: unless-stopped
    ports: ['127.0.0.1:8081:8081']
    depends_on:
      kafka: { condition: service_healthy }
    environment:
      SCHEMA_REGISTRY_HOST_NAME: registry
      SCHEMA_REGISTRY_LISTENERS: http://0.0.0.0:8081
      SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS: kafka:19092
      SCHEMA_REGISTRY_KAFKASTORE_TOPIC_REPLICATION_FACTOR: 1
    healthcheck:
      test: [CMD, bash, -c, 'exec 3<>/dev/tcp/127.0.0.1/8081']
      interval: 10s
      retries: 15

  mongodb:
    image: mongo:8.0
    restart: unless-stopped
    ports: ['127.0.0.1:27017:27017']
    volumes: ['mongodb:/data/db']
    healthcheck:
      test: [CMD, mongosh, --quiet, --eval, 'db.runCommand({ ping: 1 })']
      interval: 10s
      timeout: 10s
      retries: 10

  artifusion:
    build: .
    restart: unless-stopped
    init: true
    ports: ['127.0.0.1:8080:8080']
    # Time to finish the documents in hand. What is cut off is delivered again.
    stop_grace_period: 60s
    depends_on:
      kafka: { condition: service_healthy }
      registry: { condition: service_healthy }
      mongodb: { condition: service_healthy }
    environment:
      ARTIFUSION_KAFKA_BROKERS: kafka:19092
      ARTIFUSION_SCHEMA_REGISTRY_URL: http://registry:8081
      ARTIFUSION_MONGODB_URL: mongodb://mongodb:27017/artifusion

volumes:
  kafka:
  mongodb:
