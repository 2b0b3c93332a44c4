extension UAF {
    /// One form of the text that a user is asked to confirm.
    public struct Transaction: Codable, Equatable, Sendable {
        public static let textType = "text/plain"
        public static let imageType = "image/png"

        public var contentType: String
        public var content: Octets
        public var tcDisplayPNGCharacteristics: PNGCharacteristics?

        public init(contentType: String, content: Octets, tcDisplayPNGCharacteristics: PNGCharacteristics? = nil) {
            self.contentType = contentType
            self.content = content
            self.tcDisplayPNGCharacteristics = tcDisplayPNGCharacteristics
        }
    }

    /// The header and the palette that an authenticator's display wants of an image.
    public struct PNGCharacteristics: Codable, Hashable, Sendable {
        public var width: Int
        public var height: Int
        public var bitDepth: Int
        public var colorType: Int
        public var compression: Int
        public var filter: Int
        public var interlace: Int
        public var plte: [PaletteEntry]?

        public init(
            width: Int, height: Int, bitDepth: Int, colorType: Int, compression: Int, filter: Int, interlace: Int,
            plte: [PaletteEntry]? = nil
        ) {
            self.width = width
            self.height = height
            self.bitDepth = bitDepth
            self.colorType = colorType
            self.compression = compression
            self.filter = filter
            self.interlace = interlace
            self.plte = plte
        }
    }

    public struct PaletteEntry: Codable, Hashable, Sendable {
        public var r: Int
        public var g: Int
        public var b: Int

        public init(r: Int, g: Int, b: Int) {
            self.r = r
            self.g = g
            self.b = b
        }
    }
}
