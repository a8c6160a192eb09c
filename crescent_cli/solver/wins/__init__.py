"""The search for wins: a beam guided by a learnt evaluation."""
