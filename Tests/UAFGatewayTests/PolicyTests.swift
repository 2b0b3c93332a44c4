import Protocols
import TestSupport
import Testing
import WireModels

@Suite struct UAFPolicyTests {
    private func candidate(methods: [[Int]] = [[2]], keyProtection: Int = 1) throws -> UAF.Candidate {
        UAF.Candidate(
            aaid: try #require(UAF.AAID("4e4e#4005")), keyIDs: [UAF.Octets([1, 2, 3])], algorithm: 1,
            attestationTypes: [0x3E07], authenticatorVersion: 5,
            traits: UAF.Traits(
                userVerificationDetails: methods, keyProtection: keyProtection, matcherProtection: 1, attachmentHint: 1,
                tcDisplay: 0))
    }

    @Test(arguments: [
        (#"{"aaid": ["4E4E#4005"], "keyIDs": ["AQID"]}"#, true), (#"{"aaid": ["4E4E#4006"]}"#, false),
        (#"{"keyIDs": ["AQIE"]}"#, false), (#"{"vendorID": ["4E4E"]}"#, true), (#"{"vendorID": ["4005"]}"#, false),
        (#"{"authenticatorVersion": 5}"#, true), (#"{"authenticatorVersion": 6}"#, false),
        (#"{"attestationTypes": [15879]}"#, true), (#"{"attestationTypes": [15880]}"#, false),
        (#"{"assertionSchemes": ["other"]}"#, false), (#"{"keyProtection": 3}"#, true), (#"{"tcDisplay": 1}"#, false),
    ])
    func everyMemberMustMatch(json: String, matches: Bool) throws {
        #expect(try candidate().matches(JSON.decode(from: json.bytes)) == matches)
    }

    @Test(arguments: [
        ([[2], [4]], 2, true), ([[2], [4]], 8, false), ([[2], [4]], 0x406, false), ([[2, 4]], 0x406, true),
        ([[2, 4]], 2, false), ([[2, 4], [8]], 12, true),
    ])
    func combinedMethodsMatchOnlyTogether(methods: [[Int]], wanted: Int, matches: Bool) throws {
        #expect(try candidate(methods: methods).matches(UAF.MatchCriteria(userVerification: wanted)) == matches)
    }

    @Test func matchingAgreesWithTryingEveryAssignment() throws {
        var generator = SeededGenerator(seed: 8)
        for _ in 0..<300 {
            let flags = (0..<generator.number(in: 0...5)).map { _ in generator.number(in: 1...15) }
            let wanted = (0..<generator.number(in: 1...3)).map { _ in 1 << generator.number(in: 0...3) }
            let banned = 1 << generator.number(in: 3...5)
            let assignments = wanted.reduce([[Int]()]) { partial, bit in
                partial.flatMap { chosen in
                    flags.indices.filter { !chosen.contains($0) && flags[$0] & bit != 0 && flags[$0] & banned == 0 }
                        .map { chosen + [$0] }
                }
            }
            let policy = UAF.Policy(
                accepted: [wanted.map { UAF.MatchCriteria(keyProtection: $0) }],
                disallowed: [UAF.MatchCriteria(keyProtection: banned)])
            let candidates = try flags.map { try candidate(keyProtection: $0) }
            #expect(policy.isSatisfied(by: candidates) == !assignments.isEmpty)
            #expect(Set(policy.combinations(of: candidates, limit: 64)) == Set(assignments.map { $0.sorted() }))
        }
    }

    @Test(arguments: [
        ("https://Example.com:443/login", "https://example.com", true),
        ("https://example.com:8443", "https://example.com", false),
        ("https://example.com@evil.test", "https://example.com", false),
        ("android:apk-key-hash:Ab+c=", "android:apk-key-hash:Ab+c", true),
        ("android:apk-key-hash:ab+c", "android:apk-key-hash:Ab+c", false),
        ("ios:bundle-id:a.b.c", "ios:bundle-id:a.b", false),
    ])
    func facetsCompareAsTheirKindDoes(sent: String, trusted: String, matches: Bool) {
        #expect((UAF.Facet(sent) == UAF.Facet(trusted)) == matches)
    }
}
