"""The odds calculator."""

from fastapi import APIRouter

router = APIRouter()
