"""The `.crib` record of a game: reading, writing, replaying and checking it."""

from fifteentwo.record.errors import IllegalRecordError, RecordError, UnreadableRecordError
from fifteentwo.record.game import Record, Replay, Step, replay, steps
from fifteentwo.record.names import MAX_NAME, check_name, check_names
from fifteentwo.record.read import load_record, load_records, read_record, read_records
from fifteentwo.record.sealed import Receipt, Verdict, seal_headers, verify
from fifteentwo.record.seen import as_seen_by
from fifteentwo.record.write import write_record

__all__ = [
    "MAX_NAME",
    "IllegalRecordError",
    "Receipt",
    "Record",
    "RecordError",
    "Replay",
    "Step",
    "UnreadableRecordError",
    "Verdict",
    "as_seen_by",
    "check_name",
    "check_names",
    "load_record",
    "load_records",
    "read_record",
    "read_records",
    "replay",
    "seal_headers",
    "steps",
    "verify",
    "write_record",
]
