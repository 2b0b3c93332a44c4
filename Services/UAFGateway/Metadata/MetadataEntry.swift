import WireModels

/// One model's metadata, as it is imported: an entry of MDS3, or a bare statement.
struct MetadataEntry: Decodable {
    let statement: MetadataStatement
    /// Nil keeps what the model has.
    let standing: Standing?

    private enum CodingKeys: CodingKey { case aaid, metadataStatement, statusReports }

    init(from decoder: any Decoder) throws {
        let members = try decoder.container(keyedBy: CodingKeys.self)
        statement =
            try members.decodeIfPresent(MetadataStatement.self, forKey: .metadataStatement)
            ?? MetadataStatement(from: decoder)
        standing = try members.decodeIfPresent([StatusReport].self, forKey: .statusReports).map(Standing.init)
        guard try members.decode(UAF.AAID.self, forKey: .aaid) == statement.aaid else {
            throw members.refusal(of: .aaid, "must be that of metadataStatement")
        }
    }
}
