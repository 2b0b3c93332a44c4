import Outbox
import ServiceKit

package struct PushDispatcherService: Service {
    package static let identity = ServiceIdentity.push

    private let outboxSettings: OutboxSettings
    private let routing: PushRouting

    package init(_ settings: SettingsReader) {
        outboxSettings = OutboxSettings(settings)
        routing = PushRouting(settings)
    }

    package func assemble(on platform: Platform) -> Assembly {
        let outbox = Outbox(on: platform)
        let table = Assembly(migrations: [Outbox.migrations], jobs: OutboxUpkeep(on: platform).jobs)
        guard platform.isDevelopment else {
            for channel in Channel.allCases { reportMissingProvider(for: channel, on: platform) }
            return table
        }
        let development = DevelopmentOutbox(on: platform)
        let workers = Channel.allCases.map { channel in
            LaneWorker([Lane(channel)], courier: development, outbox: outbox, settings: outboxSettings).job
        }
        return Assembly(joining: [table, development.assembly, Assembly(jobs: workers)])
    }

    private func reportMissingProvider(for channel: Channel, on platform: Platform) {
        platform.log.warning("a channel has no provider, so its deliveries wait", ["channel": channel.rawValue])
        platform.metrics.gauge("channel_without_provider", "Channels whose deliveries wait.", labels: ["channel"])
            .set(1, for: channel.rawValue)
    }
}
