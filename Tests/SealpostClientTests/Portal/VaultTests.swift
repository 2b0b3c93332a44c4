import Cryptography
import TestSupport
import Testing

@testable import SealpostClient

@Suite struct VaultTests {
    private static let zeros = String(repeating: "abandon ", count: 23)

    @Test func mnemonicIsReadAsItIsPasted() throws {
        let mnemonic = Mnemonic()
        let pasted = mnemonic.words.enumerated().map { "\($0 + 1). \($1.uppercased())," }.joined(separator: "\r\n")
        #expect(try mnemonic.words.count == 24 && Mnemonic(pasted) == mnemonic && mnemonic != Mnemonic())
        #expect(try Mnemonic(Self.zeros + "art") == Mnemonic(entropy: Array(repeating: 0, count: 32)))
    }

    @Test(arguments: [("", Mnemonic.Fault.wordCount(23)), ("artt", .unknownWord(position: 24)), ("zoo", .checksum)])
    func faultOfAMnemonicIsNamed(last: String, fault: Mnemonic.Fault) {
        #expect(throws: fault) { try Mnemonic(Self.zeros + last) }
    }

    @Test(arguments: ["Short 1a", "no capitals 1", "NO SMALL ONES 1", "No digits at all"])
    func weakPasswordIsRefused(password: String) async {
        await #expect(throws: PortalError.weakPassword) {
            try await Vault.seal(Mnemonic(), password: password, iterations: 20_000)
        }
    }

    @Test(arguments: [20_000, 65_000]) func vaultThatNamesNoCountOpens(iterations: Int) async throws {
        var (vault, wallet) = try await Vault.seal(Mnemonic(), password: TestUser.password, iterations: iterations)
        vault.iterations = nil
        #expect(try await vault.open(with: .password(TestUser.password)).mnemonic == wallet.mnemonic)
        await #expect(throws: PortalError.wrongPassword) { try await vault.open(with: .password("")) }
    }

    @Test func changedVaultIsToldFromAWrongPassword() async throws {
        let (vault, wallet) = try await Vault.seal(Mnemonic(), password: TestUser.password, iterations: 20_000)
        var variants = [vault, vault, vault]
        variants[0].publicKey = try Mnemonic().key().address
        variants[1].iterations = .max
        variants[2][.mnemonic].removeLast()
        for part in [Vault.Part.mnemonic, .mnemonicIV, .mnemonicKey, .mnemonicKeyIV, .wordlistKey, .wordlistKeyIV] {
            variants.append(vault)
            variants[variants.count - 1][part][1] ^= 1
        }
        for changed in variants {
            await #expect(throws: PortalError.alteredVault) {
                try await changed.open(with: .password(TestUser.password))
            }
        }
        #expect(try await vault.open(with: .derivedKey(wallet.derivedKey)).mnemonic == wallet.mnemonic)
    }

    @Test(.enabled(if: Vectors.arePresent)) func keysAreThoseOfSEP5() throws {
        struct Row: Decodable {
            let mnemonic, passphrase: String
            let accounts: [[String: String]]
        }
        let rows: [Row] = try Vectors.load("portal/sep5.json")
        #expect(!rows.isEmpty)
        for row in rows {
            for account in row.accounts {
                let index = try #require(account["path"]?.split(separator: "/").last.flatMap { UInt16($0.dropLast()) })
                let key = try Mnemonic(row.mnemonic).key(account: index, passphrase: row.passphrase)
                #expect(key.address == account["public"] && key.secretSeed == account["secret"])
            }
        }
    }

    @Test(.enabled(if: Vectors.arePresent)) func vaultOfAnExistingAppOpens() async throws {
        struct File: Decodable {
            struct Derivation: Decodable {
                let password: String
                let salt, key: UAF.Octets
                let iterations: Int
            }
            struct Expected: Decodable { let mnemonic: String }
            enum CodingKeys: String, CodingKey { case pbkdf2, expected, key = "kdf_key", vault = "auth_data" }

            let pbkdf2: [Derivation]
            let expected: Expected
            let key: UAF.Octets
            let vault: Vault
        }
        let file: File = try Vectors.load("portal/vault.json")
        let wallet = try await file.vault.open(with: .derivedKey(#require(DerivedKey(bytes: file.key.bytes))))
        #expect(wallet.mnemonic.words.joined(separator: " ") == file.expected.mnemonic)
        for row in file.pbkdf2 {
            let key = try await DerivedKey(password: row.password, salt: row.salt.bytes, iterations: row.iterations)
            #expect(key.bytes == row.key.bytes)
        }
    }
}
