# Well-known images and how they treat their data directory. A build without `from` or `before` holds for every version.
# A build's source shows the image's layout; the messages and the limits of storage are not taken from it.
# Patterns are regular expressions, matched in any case against lines such as NAME=value, the command and mount paths.

- id: postgresql
  title: PostgreSQL
  role: database
  programs: [postgres]
  dataEnv: [PGDATA]
  dataFlags: [-D, data_directory]
  scratchMovedBy: unix_socket_directories|config_file
  lock: { message: 'FATAL: lock file "postmaster.pid" already exists' }
  lostAndFound:
    message: 'initdb: error: directory "*" exists but is not empty. It contains a lost+found directory, perhaps due to it being a mount point.'
  ownerMessage: 'FATAL: data directory "*" has wrong ownership'
  unsuitable:
    storage: [smb, fuse]
    needs: to own its files and to link them
    message: 'initdb: error: could not change permissions of directory "*": Operation not permitted'
    unlessOption: ^uid=[1-9]
  builds:
    - &postgres17
      images: [postgres, postgis/postgis, pgvector/pgvector, timescale/timescaledb]
      tag: ^(?!.*alpine)
      before: "18.0"
      lastFor: stretch|buster|bullseye
      dataPath: /var/lib/postgresql/data
      volume: /var/lib/postgresql/data
      scratch: [/var/run/postgresql]
      chownsTo: 999
      source: docker-library/postgres@6edb0a8c4d:17/trixie/Dockerfile
    - <<: *postgres17
      tag: alpine
      lastFor: alpine3\.(1\d|20)
      chownsTo: 70
      source: docker-library/postgres@6edb0a8c4d:Dockerfile-alpine.template
    - &postgres18
      images: [postgres, postgis/postgis, pgvector/pgvector, timescale/timescaledb]
      tag: ^(?!.*alpine)
      from: "18.0"
      dataPath: /var/lib/postgresql/{major}/docker
      volume: /var/lib/postgresql
      formerPath: /var/lib/postgresql/data
      scratch: [/var/run/postgresql]
      chownsTo: 999
      source: docker-library/postgres@6edb0a8c4d:18/trixie/Dockerfile
    - <<: *postgres18
      tag: alpine
      chownsTo: 70
      source: docker-library/postgres@6edb0a8c4d:Dockerfile-alpine.template
    - images: [immich-app/postgres]
      before: "18.0"
      dataPath: /var/lib/postgresql/data
      source: immich-app/immich@0126ec8f18:docker/docker-compose.yml
    - images: [bitnami/postgresql, bitnami/postgresql-repmgr]
      dataPath: /bitnami/postgresql/data
      dataEnv: [POSTGRESQL_DATA_DIR, PGDATA, POSTGRESQL_VOLUME_DIR]
      user: 1001
      source: bitnami/containers@4ea6414856:bitnami/postgresql/docker-compose.yml

- id: mysql
  title: MySQL
  role: database
  programs: [mysqld, mysqld_safe]
  dataFlags: [--datadir]
  dataKeys: [datadir]
  scratchMovedBy: socket|tmpdir
  configPaths: &mysqlConfig [/etc/mysql, /etc/my.cnf, /etc/my.cnf.d]
  lock: { message: "[ERROR] [InnoDB] Unable to lock ./ibdata1 error: 11" }
  lostAndFound:
    message: "[ERROR] --initialize specified but the data directory has files in it. Aborting."
    from: "5.7"
    before: "8.0"
  unsuitable: &innodb
    storage: [smb, fuse]
    needs: file locks and writes in place
    message: "InnoDB: Operating system error number 13 in a file operation"
    unlessOption: ^(nobrl|uid=[1-9])
  builds:
    - images: [mysql]
      dataPath: /var/lib/mysql
      volume: /var/lib/mysql
      scratch: [/tmp, /var/run/mysqld]
      chownsTo: 999
      source: docker-library/mysql@7f30fdb:8.4/Dockerfile.oracle
    - images: [percona, percona/percona-server, mysql/mysql-server]
      dataPath: /var/lib/mysql
      source: docker-library/docs@c4a9ba414:percona/content.md
    - images: [bitnami/mysql]
      dataPath: /bitnami/mysql/data
      dataEnv: [MYSQL_DATA_DIR]
      user: 1001
      source: bitnami/containers@0e4778a563:bitnami/mysql/docker-compose.yml

- id: mariadb
  title: MariaDB
  role: database
  programs: [mariadbd, mysqld]
  dataFlags: [--datadir]
  dataKeys: [datadir]
  scratchMovedBy: socket|tmpdir
  configPaths: *mysqlConfig
  lock: { message: "[ERROR] mariadbd: Can't lock aria control file '*/aria_log_control' for exclusive use, error: 11" }
  unsuitable: *innodb
  builds:
    - images: [mariadb]
      dataPath: /var/lib/mysql
      volume: /var/lib/mysql
      scratch: [/tmp, /run/mysqld]
      source: MariaDB/mariadb-docker@1b6429b:Dockerfile.template
    - images: [bitnami/mariadb, bitnami/mariadb-galera]
      dataPath: /bitnami/mariadb/data
      dataEnv: [MARIADB_DATA_DIR]
      user: 1001
      source: bitnami/containers@1ab5fd4259:bitnami/mariadb/docker-compose.yml

- id: mongodb
  title: MongoDB
  role: database
  programs: [mongod]
  dataFlags: [--dbpath]
  dataKeys: [dbPath]
  scratchMovedBy: unixSocket|unixDomainSocket
  statelessWith: --configsvr|arbiter|inMemory
  lock:
    message: "DBPathInUse: Unable to lock the lock file: */mongod.lock (Resource temporarily unavailable). Another mongod instance is already running"
  unsuitable:
    storage: [smb, fuse]
    needs: to own and lock its files
    message: "WiredTiger.wt: handle-open: open: Operation not permitted"
    unlessOption: ^(nobrl|uid=[1-9])
  builds:
    - images: [mongo]
      dataPath: /data/db
      volume: /data/db
      scratch: [/tmp]
      chownsTo: 999
      source: docker-library/mongo@2c69a57b9:Dockerfile-linux.template
    - images: [bitnami/mongodb]
      dataPath: /bitnami/mongodb/data/db
      dataEnv: [MONGODB_DATA_DIR]
      user: 1001
      source: bitnami/containers@2ba3312af6:bitnami/mongodb/docker-compose.yml

- id: redis
  title: Redis
  role: cache
  programs: [redis-server, valkey-server]
  dataFlags: [--dir]
  dataKeys: [dir]
  persistsWith: appendonly[ =]+yes|AOF_ENABLED=yes|--save[ =]+[1-9]
  statelessWith: --sentinel|--(replica|slave)of|REPLICATION_MODE=(slave|replica)
  builds:
    - images: [redis, valkey/valkey]
      dataPath: /data
      volume: /data
      source: docker-library/docs@c4a9ba414:redis/content.md
    - images: [bitnami/redis]
      dataPath: /bitnami/redis/data
      dataEnv: [REDIS_DATA_DIR]
      user: 1001
      source: bitnami/containers@27a9924c5d:bitnami/redis/docker-compose.yml

- id: kafka
  title: Kafka
  role: database
  programs: [kafka-server-start.sh, kafka-server-start, run]
  dataEnv: [KAFKA_LOG_DIRS, KAFKA_LOG_DIR]
  dataFlags: [log.dirs]
  dataKeys: [log.dirs]
  configPaths: [/mnt/shared/config, /opt/kafka/config, /bitnami/kafka/config]
  lock: { message: "Failed to acquire lock on file .lock in *. A Kafka instance in another process or thread is using this directory." }
  lostAndFound:
    message: "Found directory */lost+found, 'lost+found' is not in the form of topic-partition or topic-partition.uniqueId-delete (if marked for deletion)."
  unsuitable:
    storage: [nfs, smb, fuse]
    needs: to rename and delete files that are still open
    message: "java.nio.file.FileSystemException: *: Device or resource busy"
  builds:
    - images: [apache/kafka, apache/kafka-native]
      # Not the declared volume: the image ships Kafka's sample configuration, which any setting replaces.
      dataPath: /tmp/kraft-combined-logs
      dataPathWith: { '^KAFKA_(?!\w*OPTS=|LOG4J|JMX_|TOOLS_|VERSION=)|^/mnt/shared/config': /tmp/kafka-logs }
      user: 1000
      source: apache/kafka@120d52df7d:docker/jvm/Dockerfile
    - images: [confluentinc/cp-kafka, confluentinc/cp-server]
      dataPath: /var/lib/kafka/data
      volume: /var/lib/kafka/data
      user: 1000
      source: confluentinc/kafka-images@f8e3015a9:kafka/Dockerfile.ubi9
    - images: [bitnami/kafka]
      dataPath: /bitnami/kafka/data
      dataEnv: [KAFKA_CFG_LOG_DIRS]
      user: 1001
      source: bitnami/containers@1f4f15af22:bitnami/kafka/docker-compose.yml

- id: elasticsearch
  title: Elasticsearch
  role: database
  programs: [elasticsearch, eswrapper]
  dataEnv: [path.data]
  dataFlags: [-Epath.data]
  dataKeys: [path.data, data]
  configPaths: [/usr/share/elasticsearch/config]
  statelessWith: node\.data\W+false|node\.roles[=:] *(\[\s*\])?$
  lock:
    message: failed to obtain node locks, tried [*]; maybe these locations are not writable or multiple nodes were started on the same data path?
  unsuitable:
    storage: [nfs, smb, fuse]
    needs: file locks and stable timestamps
    message: "org.apache.lucene.store.AlreadyClosedException: Underlying file changed by an external force"
  builds:
    - images: [elasticsearch, elasticsearch/elasticsearch, elasticsearch/elasticsearch-oss]
      dataPath: /usr/share/elasticsearch/data
      user: 1000
      source: https://github.com/elastic/cloud-on-k8s/issues/7291
    - images: [bitnami/elasticsearch]
      dataPath: /bitnami/elasticsearch/data
      dataEnv: [ELASTICSEARCH_DATA_DIR_LIST]
      user: 1001
      source: https://github.com/bitnami/charts/issues/17834

- id: opensearch
  title: OpenSearch
  role: database
  programs: [opensearch, opensearch-docker-entrypoint.sh]
  dataEnv: [path.data]
  dataFlags: [-Epath.data]
  dataKeys: [path.data, data]
  configPaths: [/usr/share/opensearch/config]
  statelessWith: node\.data\W+false|node\.roles[=:] *(\[\s*\])?$
  lock: { message: "failed to obtain node locks, tried [*]" }
  builds:
    - images: [opensearchproject/opensearch]
      from: "2.10"
      dataPath: /usr/share/opensearch/data
      user: 1000
      source: opensearch-project/opensearch-build@176ece0786:docker/release/dockerfiles/opensearch.al2023.dockerfile

- id: prometheus
  title: Prometheus
  role: application
  programs: [prometheus]
  oftenDisposable: true
  dataFlags: [--storage.tsdb.path]
  statelessWith: --agent|enable-feature=\S*agent|^remote_write|retention(\.time)?=\d+[hm]\b
  lock:
    message: "opening storage failed: lock DB directory: resource temporarily unavailable"
    unless: no-lockfile(?!=false)
  unsuitable:
    storage: [nfs, smb, fuse]
    needs: a POSIX filesystem
    message: "compaction failed: corruption in segment *"
  builds:
    # With arguments of the author's own the default is data/ under this, the working directory.
    - images: [prom/prometheus, prometheus/prometheus]
      from: "2.0"
      dataPath: /prometheus
      volume: /prometheus
      user: 65534
      source: prometheus/prometheus@d15adb9ad7:Dockerfile

- id: grafana
  title: Grafana
  role: application
  programs: [grafana, grafana-server, run.sh]
  oftenDisposable: true
  dataEnv: [GF_PATHS_DATA]
  configPaths: [/etc/grafana]
  statelessWith: provisioning|dashboard|datasource|GF_DATABASE_(HOST|URL)|type *= *(postgres|mysql)
  externalDatabase: GF_DATABASE_(HOST|URL)|type *= *(postgres|mysql)
  unsuitable: &sqlite
    storage: [nfs, smb, fuse]
    needs: reliable file locks for its SQLite database
    message: database is locked
    unlessOption: ^(nobrl|nolock|local_lock=(all|posix))
  builds:
    - images: [grafana/grafana, grafana/grafana-oss, grafana/grafana-enterprise]
      dataPath: /var/lib/grafana
      user: 472
      source: grafana/grafana@07754534fb:packaging/docker/run.sh

- id: loki
  title: Loki
  role: cache
  programs: [loki]
  dataKeys: [path_prefix, directory, dir]
  configPaths: [/etc/loki]
  builds:
    - images: [grafana/loki]
      dataPath: /loki
      user: 10001
      source: grafana/loki@0230065a10:cmd/loki/Dockerfile

- id: rabbitmq
  title: RabbitMQ
  role: application
  programs: [rabbitmq-server]
  dataEnv: [RABBITMQ_MNESIA_DIR, RABBITMQ_MNESIA_BASE]
  unsuitable:
    storage: [smb, fuse]
    needs: to set the mode of its cookie file
    message: Cookie file */.erlang.cookie must be accessible by owner only
    unlessOption: ^file_mode=0?[467]00
  builds:
    - images: [rabbitmq]
      dataPath: /var/lib/rabbitmq
      volume: /var/lib/rabbitmq
      chownsTo: 999
      source: docker-library/rabbitmq@9193c1d:Dockerfile-ubuntu.template
    - images: [bitnami/rabbitmq]
      dataPath: /bitnami/rabbitmq/mnesia
      user: 1001
      source: bitnami/containers@60673f4f1e:bitnami/rabbitmq/docker-compose.yml

- id: etcd
  title: etcd
  role: database
  programs: [etcd]
  dataEnv: [ETCD_DATA_DIR]
  dataFlags: [--data-dir]
  dataKeys: [data-dir]
  lock: { message: "db file is flocked by another process, or taking too long" }
  unsuitable:
    storage: [nfs, smb, fuse]
    needs: fast, reliable fsync and file locks
    message: slow fdatasync
  builds:
    # The default directory is named after the member, so only one that is given can be judged.
    - images: [etcd, coreos/etcd, etcd-development/etcd, bitnami/etcd]
      source: etcd-io/etcd@01317bf80a:etcd.conf.yml.sample

- id: zookeeper
  title: ZooKeeper
  role: database
  programs: [zkServer.sh]
  dataEnv: [ZOO_DATA_DIR]
  dataKeys: [dataDir]
  configPaths: [/conf]
  builds:
    - images: [zookeeper]
      dataPath: /data
      volume: /data
      source: docker-library/docs@c4a9ba414:zookeeper/content.md
    - images: [bitnami/zookeeper]
      dataPath: /bitnami/zookeeper/data
      user: 1001
      source: bitnami/containers@0ff25d2e04:bitnami/zookeeper/docker-compose.yml

- id: cassandra
  title: Cassandra
  role: database
  programs: [cassandra]
  dataKeys: [data_file_directories]
  configPaths: [/etc/cassandra]
  builds:
    - images: [cassandra]
      dataPath: /var/lib/cassandra
      source: docker-library/docs@c4a9ba414:cassandra/content.md
    - images: [bitnami/cassandra]
      dataPath: /bitnami/cassandra/data
      user: 1001
      source: bitnami/containers@1e2054c3c2:bitnami/cassandra/docker-compose.yml

- id: influxdb
  title: InfluxDB
  role: database
  programs: [influxd]
  dataEnv: [INFLUXD_ENGINE_PATH, INFLUXDB_DATA_DIR]
  dataFlags: [--engine-path]
  dataKeys: [engine-path, dir]
  configPaths: [/etc/influxdb, /etc/influxdb2]
  builds:
    - images: [influxdb]
      before: "2.0"
      dataPath: /var/lib/influxdb
      volume: /var/lib/influxdb
      source: influxdata/influxdata-docker@d457cb9:influxdb/1.12/Dockerfile
    - images: [influxdb]
      from: "2.0"
      before: "3.0"
      dataPath: /var/lib/influxdb2
      volume: /var/lib/influxdb2
      source: influxdata/influxdata-docker@d457cb9:influxdb

- id: clickhouse
  title: ClickHouse
  role: database
  programs: [clickhouse-server]
  dataKeys: [path]
  configPaths: [/etc/clickhouse-server]
  lock: { message: Cannot lock file */status. Another server instance in same directory is already running. }
  builds:
    - images: [clickhouse, clickhouse/clickhouse-server, yandex/clickhouse-server]
      dataPath: /var/lib/clickhouse
      source: docker-library/docs@c4a9ba414:clickhouse/content.md

- id: couchdb
  title: CouchDB
  role: database
  dataKeys: [database_dir]
  configPaths: [/opt/couchdb/etc]
  builds:
    - images: [couchdb, apache/couchdb]
      dataPath: /opt/couchdb/data
      source: docker-library/docs@c4a9ba414:couchdb/content.md

- id: neo4j
  title: Neo4j
  role: database
  programs: [neo4j]
  dataEnv: [NEO4J_server_directories_data, NEO4J_dbms_directories_data]
  lock: { message: "Lock file has been locked by another process: */databases/store_lock" }
  builds:
    - images: [neo4j]
      dataPath: /data
      source: docker-library/docs@c4a9ba414:neo4j/content.md

- id: sql-server
  title: SQL Server
  role: database
  programs: [sqlservr]
  dataEnv: [MSSQL_DATA_DIR]
  dataKeys: [defaultdatadir]
  configPaths: [/var/opt/mssql/mssql.conf]
  builds:
    - images: [mssql/server]
      tag: ^(2019|202|latest|$)
      dataPath: /var/opt/mssql/data
      user: 10001
      source: https://github.com/Azure/AKS/issues/1319
    - images: [mssql/server]
      dataPath: /var/opt/mssql/data
      source: https://github.com/microsoft/mssql-docker/issues/615

- id: nexus
  title: Nexus Repository
  role: application
  programs: [nexus, start-nexus-repository-manager.sh]
  builds:
    - images: [sonatype/nexus3]
      dataPath: /nexus-data
      volume: /nexus-data
      user: 200
      source: sonatype/docker-nexus3@006c1a9c4a:Dockerfile

- id: pgadmin
  title: pgAdmin
  role: cache
  builds:
    - images: [dpage/pgadmin4]
      dataPath: /var/lib/pgadmin
      user: 5050
      source: https://github.com/pgadmin-org/pgadmin4/pull/9633

- id: minio
  title: MinIO
  role: database
  programs: [minio, server]
  dataEnv: [MINIO_VOLUMES]
  dataFlags: [server]
  statelessWith: \bgateway\b
  builds:
    - images: [minio/minio]
      source: minio/minio@0031b1205f:Dockerfile.release
    - images: [bitnami/minio]
      user: 1001
      source: bitnami/containers@2f5c93ce25:bitnami/minio/docker-compose.yml

- id: jenkins
  title: Jenkins
  role: application
  programs: [jenkins.sh]
  dataEnv: [JENKINS_HOME]
  statelessWith: CASC_JENKINS_CONFIG
  builds:
    - images: [jenkins/jenkins, jenkins]
      dataPath: /var/jenkins_home
      volume: /var/jenkins_home
      user: 1000
      source: jenkinsci/docker@ab3f5e0a:debian/Dockerfile

- id: servarr
  title: the *arr application
  role: application
  dataFlags: [-data, --data, --config]
  externalDatabase: POSTGRES_+(HOST|ENABLED)
  statelessWith: POSTGRES_+(HOST|ENABLED)
  unsuitable: *sqlite
  builds:
    - images:
        [home-operations/sonarr, home-operations/radarr, home-operations/lidarr, home-operations/prowlarr,
         home-operations/whisparr, home-operations/bazarr]
      dataPath: /config
      user: 65534
      source: home-operations/containers@a9b84a48:apps/sonarr/Dockerfile
    - images: ["*/sonarr", "*/radarr", "*/lidarr", "*/readarr", "*/prowlarr", "*/whisparr", "*/bazarr"]
      dataPath: /config
      source: linuxserver/docker-sonarr@00382731b5:Dockerfile

- id: jellyfin
  title: Jellyfin
  role: application
  dataEnv: [JELLYFIN_DATA_DIR]
  dataFlags: [--datadir]
  unsuitable: *sqlite
  scratchMovedBy: TMPDIR
  builds:
    - images: [jellyfin/jellyfin]
      from: "10.11"
      dataPath: /config
      volume: /config
      scratch: [/tmp]
      source: https://github.com/jellyfin/jellyfin-helm/issues/81
    - images: ["*/jellyfin"]
      dataPath: /config
      source: jellyfin/jellyfin-packaging@69a2981:docker/Dockerfile

- id: emby
  title: Emby
  role: application
  unsuitable: *sqlite
  builds:
    - images: ["*/emby", emby/embyserver]
      dataPath: /config
      source: home-operations/containers@a9b84a48:apps/emby/Dockerfile

- id: plex
  title: Plex
  role: application
  dataEnv: [PLEX_MEDIA_SERVER_APPLICATION_SUPPORT_DIR]
  unsuitable: *sqlite
  builds:
    - images: [home-operations/plex]
      dataPath: /config
      user: 65534
      source: home-operations/containers@a9b84a48:apps/plex/Dockerfile
    - images: [plexinc/pms-docker, linuxserver/plex, hotio/plex]
      dataPath: /config
      source: plexinc/pms-docker@00698217dc:Dockerfile

- id: tautulli
  title: Tautulli
  role: application
  unsuitable: *sqlite
  builds:
    - images: ["*/tautulli"]
      dataPath: /config
      source: home-operations/containers@a9b84a48:apps/tautulli/Dockerfile

- id: home-assistant
  title: Home Assistant
  role: application
  dataFlags: [--config]
  externalDatabase: db_url|postgres|mysql|mariadb
  unsuitable: *sqlite
  builds:
    - images: [home-operations/home-assistant]
      dataPath: /config
      user: 65534
      source: home-operations/containers@a9b84a48:apps/home-assistant/Dockerfile
    - images: ["*/home-assistant", linuxserver/homeassistant]
      dataPath: /config
      source: home-operations/containers@a9b84a48:apps/home-assistant/Dockerfile

- id: vaultwarden
  title: Vaultwarden
  role: application
  dataEnv: [DATA_FOLDER]
  externalDatabase: DATABASE_URL|ENABLE_DB_WAL=false
  unsuitable: *sqlite
  builds:
    - images: [vaultwarden/server, dani-garcia/vaultwarden]
      dataPath: /data
      volume: /data
      source: dani-garcia/vaultwarden@006da3d380:docker/Dockerfile.debian

- id: gitea
  title: Gitea
  role: application
  programs: [gitea, forgejo]
  dataEnv: [GITEA_WORK_DIR, GITEA_CUSTOM]
  configPaths: [/etc/gitea, /data/gitea/conf, /var/lib/gitea/custom/conf]
  externalDatabase: DB_TYPE *= *(?!sqlite)|database__HOST
  lock:
    message: "Unable to create level queue: unable to lock level db at */queues/common: resource temporarily unavailable"
    unless: queue__TYPE|TYPE *= *(redis|channel)
  unsuitable: *sqlite
  builds:
    - images: &gitea [gitea/gitea, gitea, forgejo/forgejo]
      tag: rootless
      dataPath: /var/lib/gitea
      volume: /var/lib/gitea
      user: 1000
      source: go-gitea/gitea@023ef49321:Dockerfile.rootless
    - images: *gitea
      dataPath: /data
      volume: /data
      source: go-gitea/gitea@00d39b6454:Dockerfile

- id: uptime-kuma
  title: Uptime Kuma
  role: application
  dataEnv: [DATA_DIR]
  externalDatabase: UPTIME_KUMA_DB_HOSTNAME
  statelessWith: UPTIME_KUMA_DB_HOSTNAME
  unsuitable: *sqlite
  builds:
    - images: [louislam/uptime-kuma]
      dataPath: /app/data
      source: louislam/uptime-kuma@000703837b:README.md

- id: n8n
  title: n8n
  role: application
  programs: [n8n, start]
  dataEnv: [N8N_USER_FOLDER]
  externalDatabase: DB_TYPE=(?!sqlite)
  statelessWith: DB_TYPE=(?!sqlite)
  unsuitable: *sqlite
  builds:
    - images: [n8nio/n8n, n8n-io/n8n]
      dataPath: /home/node/.n8n
      user: 1000
      source: n8n-io/n8n@003abfdc4f:docker/images/n8n/Dockerfile

- id: seerr
  title: Seerr
  role: application
  dataEnv: [CONFIG_DIRECTORY]
  externalDatabase: DB_TYPE=postgres
  unsuitable: *sqlite
  builds:
    - images: [seerr-team/seerr, seerr/seerr, fallenbagel/jellyseerr, sct/overseerr, sctx/overseerr]
      dataPath: /app/config
      source: seerr-team/seerr@f74306ed:server/datasource.ts

- id: downloader
  title: the download client
  role: application
  builds:
    - images: [home-operations/sabnzbd, home-operations/qbittorrent, home-operations/nzbget, home-operations/nzbhydra2, home-operations/deluge, home-operations/transmission, home-operations/jackett]
      dataPath: /config
      volume: /config
      user: 65534
      source: home-operations/containers@a9b84a48:apps/sabnzbd/Dockerfile

- id: autobrr
  title: autobrr
  role: application
  dataFlags: [--config]
  externalDatabase: DATABASE_TYPE=postgres|POSTGRES_HOST
  statelessWith: DATABASE_TYPE=postgres|POSTGRES_HOST
  unsuitable: *sqlite
  builds:
    - images: [autobrr/autobrr]
      dataPath: /config
      volume: /config
      source: autobrr/autobrr@489d8ddf:Dockerfile

- id: qui
  title: qui
  role: application
  programs: [serve]
  dataEnv: [QUI__DATA_DIR]
  externalDatabase: DATABASE_ENGINE=postgres
  statelessWith: DATABASE_ENGINE=postgres
  unsuitable: *sqlite
  builds:
    - images: [autobrr/qui]
      dataPath: /config
      volume: /config
      source: autobrr/qui@13c533ee3:distrib/docker/Dockerfile

- id: recyclarr
  title: Recyclarr
  role: cache
  dataEnv: [RECYCLARR_CONFIG_DIR, RECYCLARR_APP_DATA]
  builds:
    - images: [recyclarr/recyclarr]
      dataPath: /config
      volume: /config
      user: 1000
      source: recyclarr/recyclarr@ca8dcc3c:Dockerfile

- id: zigbee2mqtt
  title: Zigbee2MQTT
  role: application
  dataEnv: [ZIGBEE2MQTT_DATA]
  builds:
    - images: [koenkk/zigbee2mqtt]
      dataPath: /app/data
      source: Koenkk/zigbee2mqtt@6835cbf5:docker/docker-entrypoint.sh

- id: zwave-js-ui
  title: Z-Wave JS UI
  role: application
  dataEnv: [STORE_DIR]
  builds:
    - images: [zwave-js/zwave-js-ui, zwavejs/zwave-js-ui, zwavejs/zwavejs2mqtt]
      dataPath: /usr/src/app/store
      source: zwave-js/zwave-js-ui@cd01655a:docker/docker-compose.yml

- id: mosquitto
  title: Mosquitto
  role: cache
  programs: [mosquitto]
  dataKeys: [persistence_location]
  configPaths: [/mosquitto/config]
  persistsWith: ^persistence +true
  builds:
    - images: [eclipse-mosquitto]
      dataPath: /mosquitto/data
      source: docker-library/docs@c4a9ba414:eclipse-mosquitto/content.md

- id: audiobookshelf
  title: Audiobookshelf
  role: application
  dataEnv: [CONFIG_PATH]
  unsuitable: *sqlite
  builds:
    - images: [advplyr/audiobookshelf]
      dataPath: /config
      source: advplyr/audiobookshelf@1b46d6802:Dockerfile

- id: meilisearch
  title: Meilisearch
  role: cache
  programs: [meilisearch]
  dataEnv: [MEILI_DB_PATH]
  dataFlags: [--db-path]
  builds:
    - images: [getmeili/meilisearch]
      dataPath: /meili_data
      from: "1.0"
      source: meilisearch/meilisearch@5cb2f2e94:Dockerfile

- id: linkding
  title: linkding
  role: application
  externalDatabase: LD_DB_ENGINE=postgres
  statelessWith: LD_DB_ENGINE=postgres
  unsuitable: *sqlite
  builds:
    - images: [sissbruecker/linkding]
      dataPath: /etc/linkding/data
      source: sissbruecker/linkding@65813a7:docker-compose.yml

- id: open-webui
  title: Open WebUI
  role: application
  dataEnv: [DATA_DIR]
  externalDatabase: DATABASE_URL
  statelessWith: DATABASE_URL
  unsuitable: *sqlite
  builds:
    - images: [open-webui/open-webui]
      dataPath: /app/backend/data
      source: open-webui/open-webui@01652f0b74:docker-compose.yaml

- id: paperless-ngx
  title: Paperless-ngx
  role: application
  dataEnv: [PAPERLESS_MEDIA_ROOT]
  builds:
    - images: [paperless-ngx/paperless-ngx]
      dataPath: /usr/src/paperless/media
      volume: /usr/src/paperless/media
      source: paperless-ngx/paperless-ngx@0f5882c813:docker/compose/docker-compose.sqlite.yml

- id: changedetection
  title: changedetection.io
  role: application
  builds:
    - images: [dgtlmoon/changedetection.io]
      dataPath: /datastore
      source: dgtlmoon/changedetection.io@fce24780:Dockerfile

- id: actual
  title: Actual
  role: application
  dataEnv: [ACTUAL_SERVER_FILES, ACTUAL_DATA_DIR]
  unsuitable: *sqlite
  builds:
    - images: [actualbudget/actual-server, actualbudget/actual]
      dataPath: /data
      source: actualbudget/actual@05865c4894:packages/sync-server/docker-compose.yml

- id: mealie
  title: Mealie
  role: application
  dataEnv: [DATA_DIR]
  externalDatabase: DB_ENGINE=postgres
  unsuitable: *sqlite
  builds:
    - images: [mealie-recipes/mealie, hkotel/mealie]
      dataPath: /app/data
      source: mealie-recipes/mealie@0e090b05e2:docker/docker-compose.yml

- id: navidrome
  title: Navidrome
  role: application
  dataEnv: [ND_DATAFOLDER]
  unsuitable: *sqlite
  builds:
    - images: [deluan/navidrome, navidrome/navidrome]
      dataPath: /data
      volume: /data
      source: navidrome/navidrome@295886cb9:Dockerfile

- id: minecraft
  title: the Minecraft server
  role: application
  builds:
    - images: [itzg/minecraft-server]
      dataPath: /data
      volume: /data
      source: itzg/docker-minecraft-server@f61f7219:Dockerfile

- id: unifi
  title: the UniFi controller
  role: application
  builds:
    - images: [jacobalberty/unifi]
      dataPath: /unifi/data
      volume: /unifi
      source: jacobalberty/unifi-docker@dca37c5:Dockerfile

- id: maddy
  title: maddy
  role: cache
  dataKeys: [state_dir]
  builds:
    - images: [foxcpp/maddy]
      dataPath: /data
      volume: /data
      source: foxcpp/maddy@837b1b8:Dockerfile

- id: ghost
  title: Ghost
  role: application
  dataEnv: [paths__contentPath]
  statelessWith: storage__active
  builds:
    - images: [ghost]
      dataPath: /var/lib/ghost/content
      volume: /var/lib/ghost/content
      source: docker-library/ghost@7edb45d:Dockerfile.template

- id: wordpress
  title: WordPress
  role: application
  oftenDisposable: true
  builds:
    - images: [wordpress]
      tag: fpm|cli
      dataPath: /var/www/html
      volume: /var/www/html
      source: docker-library/wordpress@bf223d1c2:Dockerfile.template
    - images: [wordpress]
      dataPath: /var/www/html
      volume: /var/www/html
      scratch: [/tmp, /run]
      source: docker-library/docs@c4a9ba414:wordpress/content.md

- id: nextcloud
  title: Nextcloud
  role: application
  dataEnv: [NEXTCLOUD_DATA_DIR]
  statelessWith: OBJECTSTORE_
  builds:
    - images: [nextcloud]
      dataPath: /var/www/html/data
      volume: /var/www/html
      source: docker-library/docs@c4a9ba414:nextcloud/content.md

- id: alertmanager
  title: Alertmanager
  role: cache
  programs: [alertmanager]
  dataFlags: [--storage.path]
  builds:
    - images: [prom/alertmanager, prometheus/alertmanager]
      dataPath: /alertmanager
      volume: /alertmanager
      user: 65534
      source: prometheus/alertmanager@68fb2d575:Dockerfile

- id: nginx
  title: nginx
  role: stateless
  programs: [nginx]
  configPaths: [/etc/nginx/nginx.conf]
  scratchMovedBy: '_temp_path|\bpid +/'
  builds:
    - images: [nginx]
      scratch: [/var/cache/nginx, /var/run]
      source: docker-library/docs@c4a9ba414:nginx/content.md
    - images: [nginxinc/nginx-unprivileged, nginx/nginx-unprivileged]
      scratch: [/tmp]
      source: nginxinc/docker-nginx-unprivileged@8ead5ce:README.md
