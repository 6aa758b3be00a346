"""Sheets to print and play."""

from fastapi import APIRouter

router = APIRouter()
