# The weight of each sign in coach/interview/offline/worth.py. Written by benchmarks/worth.py.
form commented: 1.44
form new_implementation: 1.27
has a comment: 1.21
form coverage: 1.12
handles an error: 1.05
form rejections: 0.98
says much: 0.96
inside another test: 0.95
form trigger: 0.88
tests two things: 0.84
form symptom: 0.80
interest: 0.71
tests its own state: 0.68
several points: 0.67
form refusals: 0.66
acts before it leaves: 0.64
form failures: 0.60
form resilience: 0.55
form error_contract: 0.55
branch that leaves: 0.53
form expectations: 0.53
form verdict: 0.52
comment speaks of the test: 0.51
gives a cause: 0.44
form promised: 0.42
form fork: 0.40
form in_function: 0.39
form failure: 0.38
central: 0.38
large: 0.36
form environment: 0.34
tells what may happen: 0.33
a class: 0.32
names a hazard: 0.29
form recovery: 0.27
one arm of a switch: 0.22
form in_commit: 0.22
form edge: 0.21
form early_exits: 0.20
constructor: 0.19
form chains: 0.11
tests a type: 0.08
form guards: 0.03
form scenarios: 0.01
tests an argument: -0.07
form fakes: -0.08
form commands: -0.11
comment on a block: -0.15
form effect_hook: -0.15
comment nearer to the next lines: -0.17
long branch: -0.19
form statuses: -0.21
function without a name: -0.21
form choices: -0.23
form removal: -0.27
form lists: -0.27
form cleanup: -0.31
form twins: -0.32
declaration: -0.33
only sets a value: -0.35
comment on its first line: -0.36
comes first: -0.38
form result_contract: -0.40
form pinned: -0.41
in a helper file: -0.41
tests for absence: -0.43
form explained_line: -0.45
form annotations: -0.48
is about mechanics: -0.56
form special_case: -0.57
in a command: -0.59
refuses what is absent: -0.59
form steps: -0.60
in a routine function: -0.61
form implementations: -0.61
form documented: -0.62
form stages: -0.71
form path: -0.72
form defaults: -0.74
form in_file: -0.85
compares with zero: -0.85
ends the process: -0.86
passes an error on: -0.89
beside the product: -0.92
form readers: -0.94
form constants: -0.94
form omitted: -1.00
form dependants: -1.05
form writers: -1.07
form fallible: -1.19
form callers: -1.19
only renames an error: -1.67
from a narrated file: -1.86
any: -3.61
