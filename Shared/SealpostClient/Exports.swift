// The client speaks in the services' own models, so one import brings both.
@_exported import WireModels
