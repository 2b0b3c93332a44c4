import FoundationEssentials

private let environment = ProcessInfo.processInfo.environment
private let parser = FuzzedParser.all.first { $0.name == environment["PARSER"] }

@_cdecl("LLVMFuzzerInitialize")
public func writeSeeds(_: UnsafeMutableRawPointer, _: UnsafeMutableRawPointer) -> Int32 {
    guard let seeds = try? parser?.seeds(), let corpus = environment["CORPUS"] else {
        fatalError("PARSER must be one of \(FuzzedParser.all.map(\.name)), and CORPUS a folder.")
    }
    for (number, seed) in seeds.enumerated() {
        _ = FileManager.default.createFile(atPath: "\(corpus)/seed-\(number)", contents: Data(seed))
    }
    return 0
}

@_cdecl("LLVMFuzzerTestOneInput")
public func parse(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    do {
        _ = try parser?.takes(Array(UnsafeBufferPointer(start: start, count: count)))
        return 0
    } catch {
        fatalError("Broken: \(error.brokenRule)")
    }
}
