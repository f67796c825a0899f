"""The ways of winning that a person can learn: packages, and the plans that are made of them.

planner.py, which finds new plans, is not imported here because it needs NumPy.
"""

from app.coach.teaching.begun_packages import begun_packages
from app.coach.teaching.packages import Kind, Package
from app.coach.teaching.plan import Plan, Stretch, jumps_of, stretches_of
from app.coach.teaching.stored_plans import rest_of_stored_plan, stored_plans

__all__ = [
    "Kind",
    "Package",
    "Plan",
    "Stretch",
    "begun_packages",
    "jumps_of",
    "rest_of_stored_plan",
    "stored_plans",
    "stretches_of",
]
