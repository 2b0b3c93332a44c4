import AuthPortal
import ServiceKit

await AuthPortalService.main()
