import WireModels

@testable import PushDispatcher

extension FuzzedParser {
    /// Our own tree and gorush's notifications, and the models that decode themselves by hand.
    static let json = FuzzedParser(name: "json") {
        [
            #"{"tokens":["ab"],"platform":1,"alert":{"title":"\ud83d\ude00\n"},"badge":1,"data":{"n":[-1.5e3,null,true]}}"#,
            #"{"payload":{"type":"AES128","data":"c2VhbGVk"},"displayInformation":{"title":"Key"},"#
                + #""notificationToken":{"type":"com.apple.apns","tokenData":"ab"},"#
                + #""mailboxConfiguration":{"accessRights":"RWD","expiration":"2027-01-31T12:00:00Z","timeToLive":"60"}}"#,
            #"{"messages":[{"type":1,"destination":"+14152222222","body":"AAEC","timestamp":1}]}"#,
            #"{"lastResortKey":{"keyId":16777215,"publicKey":"AA","identityKey":"AA"},"keys":[]}"#,
            #"[{"header":{"upv":{"major":1,"minor":1},"op":"Auth","serverData":"x"},"fcParams":"e30","#
                + #""assertions":[{"assertionScheme":"UAFV1TLV","assertion":"AA"}]}]"#,
        ].map(\.bytes)
    } parse: { input in
        let models: [any Decodable.Type] = [
            CreateMailboxRequest.self, SendMessagesRequest.self, PreKeyUpload.self, [UAF.OperationResponse].self,
        ]
        for model in models { _ = try? JSON.decode(model, from: input) }
        let tree = try JSONNode(parsing: input)
        try demand("what is written reads back", (try? JSONNode(parsing: tree.bytes))?.bytes == tree.bytes)
        _ = try? Notification(tree, at: 0)
        return true
    }
}
