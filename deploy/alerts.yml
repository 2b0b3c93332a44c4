# Prometheus rules. They expect every replica's operations port to be scraped under job="sealpost".
groups:
  - name: sealpost
    rules:
      - alert: SealpostReplicaDown
        expr: up{job="sealpost"} == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: SealpostRequestsFail
        expr: >
          sum by (instance) (rate(sealpost_http_requests_total{status=~"5.."}[5m]))
            / sum by (instance) (rate(sealpost_http_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Over 2% of the requests to {{ $labels.instance }} fail. Its log names the cause."

      - alert: SealpostDatabaseSaturated
        expr: min_over_time(sealpost_database_waiting[5m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "Requests to {{ $labels.instance }} keep waiting for a database connection."

      - alert: SealpostConnectionsRefused
        expr: increase(sealpost_http_connections_refused_total[5m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is at SEALPOST_MAX_CONNECTIONS. Add a replica."

      - alert: SealpostRedisAway
        expr: sealpost_redis_up == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot reach Redis, so it polls and counts rate limits alone."

      - alert: SealpostProviderRefusesConfiguration
        expr: max by (lane) (sealpost_lane_alert) == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The provider of {{ $labels.lane }} refuses our credentials. Try push-dispatcher send-test."

      - alert: SealpostDeliveriesWait
        expr: max by (lane) (sealpost_outbox_oldest_age_seconds) > 1800
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "A delivery in {{ $labels.lane }} has waited for half an hour: its provider is down or not set up."

      - alert: SealpostBacklogNearlyFull
        expr: max by (lane) (sealpost_outbox_pending) > 500000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.lane }} is half way to the backlog at which /api/push is refused."

      # The figure is four fifths of each store's default limit.
      - alert: SealpostStoreNearlyFull
        expr: '{__name__=~"sealpost_.*_stored_bytes"} > 8 * 1024 ^ 3'
        labels: { severity: warning }
        annotations:
          summary: "A store of {{ $labels.instance }} nears its SEALPOST_*_MAX_BYTES, past which it refuses new work."

      - alert: SealpostCertificateExpires
        expr: '{__name__=~"sealpost_.*certificate_expiry_timestamp_seconds"} < time() + 14 * 86400'
        labels: { severity: warning }
        annotations:
          summary: "A certificate of {{ $labels.instance }} ends within 14 days."
