import ServiceKit
import UAFGateway

await UAFGatewayService.main()
