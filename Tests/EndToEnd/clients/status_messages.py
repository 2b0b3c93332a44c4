"""Status's protobuf messages, described to Google's library so that nothing needs compiling."""

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

REGISTRATION, QUERY, REQUEST = 16, 18, 20
APN_TOKEN, FIREBASE_TOKEN = 1, 2
MESSAGE, MENTION, REQUEST_TO_JOIN_COMMUNITY, CONTACT_REQUEST = 1, 2, 3, 4

# Fields are numbered from 1 in this order. An enum is an int32 on the wire, and * means repeated.
SCHEMA = {
    "Envelope": "bytes signature, bytes payload, int32 type",
    "Registration": """int32 token_type, string device_token, string installation_id, string access_token,
        bool enabled, uint64 version, bytes* allowed_key_list, bytes* blocked_chat_list, bool unregister, bytes grant,
        bool allow_from_contacts_only, string apn_topic, bool block_mentions, bytes* allowed_mentions_chat_list,
        bytes* muted_chat_list""",
    "RegistrationResponse": "bool success, int32 error, bytes request_id",
    "Query": "bytes* public_keys",
    "QueryInfo": """string access_token, string installation_id, bytes public_key, bytes* allowed_key_list,
        bytes grant, uint64 version, bytes server_public_key""",
    "QueryResponse": "QueryInfo* info, bytes message_id, bool success",
    "Notification": """string access_token, bytes chat_id, bytes public_key, string installation_id, bytes message,
        int32 type, bytes author""",
    "Request": "Notification* requests, bytes message_id",
    "Report": "bool success, int32 error, bytes public_key, string installation_id",
    "Response": "bytes message_id, Report* reports",
}


def build():
    file = descriptor_pb2.FileDescriptorProto(name="status.proto", syntax="proto3")
    for message_name, fields in SCHEMA.items():
        message = file.message_type.add(name=message_name)
        for number, (kind, name) in enumerate(map(str.split, fields.split(",")), 1):
            field = message.field.add(name=name, number=number)
            field.label = field.LABEL_REPEATED if kind.endswith("*") else field.LABEL_OPTIONAL
            if (kind := kind.rstrip("*")) in SCHEMA:
                field.type, field.type_name = field.TYPE_MESSAGE, f".{kind}"
            else:
                field.type = getattr(field, f"TYPE_{kind.upper()}")
    described = descriptor_pool.DescriptorPool().AddSerializedFile(file.SerializeToString()).message_types_by_name
    return lambda name: message_factory.GetMessageClass(described[name])


message_class = build()
Envelope, Registration, Query = map(message_class, ["Envelope", "Registration", "Query"])
Notification, Request = map(message_class, ["Notification", "Request"])
ANSWERS = {17: message_class("RegistrationResponse"), 19: message_class("QueryResponse"), 21: message_class("Response")}
