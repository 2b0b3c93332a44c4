import PushDispatcher
import ServiceKit

await PushDispatcherService.main()
