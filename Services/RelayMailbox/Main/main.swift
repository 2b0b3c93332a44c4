import RelayMailbox
import ServiceKit

await RelayMailboxService.main()
